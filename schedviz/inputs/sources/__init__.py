"""Where input comes from: files, folders, archives and standard input."""
