@echo off
rem Runs Badak from the zip on Windows. BADAK_JAVA_OPTS adds options for the JVM.
setlocal
set "BADAK_ROOT=%~dp0.."
set "BADAK_JAVA=java.exe"
if defined JAVA_HOME if exist "%JAVA_HOME%\bin\java.exe" set "BADAK_JAVA=%JAVA_HOME%\bin\java.exe"

if "%BADAK_JAVA%"=="java.exe" where /q java.exe || (
  echo badak: JDK 25 is needed: install it, or point JAVA_HOME at it 1>&2
  exit /b 1
)

rem The JVM refuses two collectors.
set "BADAK_COLLECTOR=-XX:+UseSerialGC"
if defined BADAK_JAVA_OPTS if not "%BADAK_JAVA_OPTS:GC=%"=="%BADAK_JAVA_OPTS%" set "BADAK_COLLECTOR="

"%BADAK_JAVA%" -Xlog:disable %BADAK_COLLECTOR% "@%BADAK_ROOT%\scripts\jvm-options" ^
  "-XX:CompileCommandFile=%BADAK_ROOT%\scripts\hotspot-commands" %BADAK_JAVA_OPTS% ^
  "-Dbadak.launcher=%~f0" -jar "%BADAK_ROOT%\badak.jar" %*
exit /b %ERRORLEVEL%
