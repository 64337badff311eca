"""One file a job, from paths to finished files. The command line and the Python API both call these."""
