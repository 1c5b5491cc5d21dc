@echo off
rem Runs an installed avt on Windows.
setlocal DisableDelayedExpansion
set "AVT_LIB=%~dp0..\lib"
set "AVT_JAVA=java"
if defined JAVA_HOME set "AVT_JAVA=%JAVA_HOME:"=%\bin\java.exe"
if exist "%AVT_JAVA%" goto found
if not defined JAVA_HOME where /q java && goto found
>&2 echo avt: error: cannot find Java. Install Java 17 or later, or set JAVA_HOME.
exit /b 70

:found
rem A short command is over before the optimising compiler pays off.
set "AVT_COMPILER=-XX:TieredStopAtLevel=1"
:scan
for %%w in (optimize balance tune sweep serve --runs --bound) do if "%~1"=="%%w" set "AVT_COMPILER="
shift
if not "%~1"=="" goto scan

rem avt writes UTF-8, so the console is switched to it for the run.
set "AVT_PAGE="
for /f "tokens=2 delims=:." %%p in ('chcp') do set "AVT_PAGE=%%p"
if defined AVT_PAGE chcp 65001 >nul <nul
"%AVT_JAVA%" "@%AVT_LIB%\jvm.options" %AVT_COMPILER% %JAVA_OPTS% -jar "%AVT_LIB%\avt.jar" %*
set "AVT_EXIT=%ERRORLEVEL%"
if defined AVT_PAGE chcp %AVT_PAGE% >nul <nul
exit /b %AVT_EXIT%
