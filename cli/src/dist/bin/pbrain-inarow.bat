@echo off
setlocal
set "JAVA_OPTS=-Xms8m -Xmx200m -Xmn4m %JAVA_OPTS%"
call "%~dp0inarow.bat" engine
exit /b %ERRORLEVEL%
