"""The pages that list, upload, edit and delete scenarios."""
