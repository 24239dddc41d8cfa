@echo off
rem Writes a folder in dist: say web, desktop or windows.
"%~dp0in-bash.cmd" export %*
