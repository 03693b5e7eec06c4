"""One module per command, holding a function of the module's name.

Every module here is imported at each start, so each imports the layers it needs inside its function.
"""
