"""C99 source: a function for each generated kernel, and the glue that calls them."""
