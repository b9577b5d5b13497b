"""A live cluster's episodes in the database: writing them, searching them and summing them."""
