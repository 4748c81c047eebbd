# Errors, hints and warnings that can be translated. [key] is an option, which each front end names
# in its own way, and [key=value] is one with a value. Keep both as they are.

cancelled = the run was cancelled
