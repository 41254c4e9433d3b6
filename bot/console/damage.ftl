### Records and files that cannot be read or written.

empty-database = The database { $path } is an empty file, as after a failed copy. Restore a backup, or delete the file to start afresh.
audit-damage = Damaged record in { $table }: { $row }.
audit-damaged = Damaged records: { $count }. Each costs only what it holds.
export-damage = { $cause }, and was left out.
export-cut-short = The export is incomplete, because its output cannot be written: { $cause }.
