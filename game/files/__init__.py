"""Everything that is read or written: tiers, drawings, records, settings and exports."""
