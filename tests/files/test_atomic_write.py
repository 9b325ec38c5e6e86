import os

import pytest

from game.files.atomic_write import replacing

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs links, pipes and permission bits")


@pytest.fixture
def path(tmp_path):
    (tmp_path / "file").write_bytes(b"old")
    return tmp_path / "file"


def test_the_old_file_stays_until_the_new_one_is_complete(path):
    with replacing(path) as file:
        file.write(b"new")
        file.flush()
        assert path.read_bytes() == b"old"
    assert path.read_bytes() == b"new"
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize("trouble", [OSError, KeyboardInterrupt])
def test_trouble_half_way_keeps_the_old_file_and_leaves_no_litter(path, trouble):
    with pytest.raises(trouble), replacing(path) as file:
        file.write(b"ne")
        raise trouble
    assert path.read_bytes() == b"old"
    assert list(path.parent.iterdir()) == [path]


@posix_only
def test_a_link_and_the_permissions_survive(path):
    path.chmod(0o640)
    link = path.with_name("link")
    link.symlink_to(path)
    with replacing(link) as file:
        file.write(b"new")
    assert link.is_symlink()
    assert (path.read_bytes(), path.stat().st_mode & 0o777) == (b"new", 0o640)


@posix_only
def test_a_pipe_is_written_to_and_not_swept_away(tmp_path):
    pipe = tmp_path / "pipe"
    os.mkfifo(pipe)
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        with replacing(pipe) as file:
            file.write(b"new")
        assert reader.read() == b"new"
    assert pipe.is_fifo()
