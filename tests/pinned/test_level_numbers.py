"""A command such as `play --level Normal/2` finds the level that it found when it was released."""

from game.files.tiers.catalogue import Catalogue

RELEASED = {
    "Easy": ["First Steps", "Seedling", "Pebbles", "Heads or Tails", "Sweetheart", "Desert Track"],
    "Honeycomb": ["Six Ways", "Wax", "Swarm", "The Queen’s Room"],
    "Treasury": ["Something Shiny", "Magpie", "Royal Jelly", "The Great Ruby"],
    "Locksmith": ["One Key", "Two Keys", "Pickpocket", "The Keep"],
    "Normal": ["The Long Way Round", "Thicket", "Patchwork", "Floor Plan", "Drunkard’s Walk", "Early Mist"],
    "Orbit": ["Small Moon", "Escape Velocity", "Airlocks", "Event Horizon"],
    "High Water": ["Wet Feet", "Downpour", "Whirlpool", "Spring Tide"],
    "Dunes": ["Three Ways", "Mirage", "Sandstorm", "The Pyramid"],
    "Hard": ["Ariadne’s Thread", "Briar Patch", "Roundabouts", "The Hunt", "Skeleton Key", "Sleepwalker"],
    "Looking Glass": ["Here and There", "Short Cuts", "Wormholes", "Hall of Mirrors"],
    "Loom": ["Over and Under", "Basketwork", "Loose Threads", "The Gordian Knot"],
    "Expert": ["Root and Branch", "Night Shift", "The Ring Road", "Pea Soup", "The Long Gallery"],
    "Fault Line": ["Tremor", "Aftershock", "Loose Tiles", "Epicentre"],
    "Abyss": ["Candlelight", "The Descent", "Old Growth", "Catacombs", "The Minotaur’s House"],
}


def test_each_released_number_still_names_the_same_level():
    catalogue = Catalogue()
    for tier, names in RELEASED.items():
        found = [catalogue.find(f"{tier}/{number}").name for number in range(1, len(names) + 1)]
        assert found == names
