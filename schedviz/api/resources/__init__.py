"""The API's routes, each beside the shapes that it takes and gives."""
