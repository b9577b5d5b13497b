"""What the database's errors mean, and the disks and files under it."""
