@echo off
rem Starts SyncLab: the workbench when given no command, else the command.
rem   SYNCLAB_HOME       the data folder (workspace, plugins, caches)
rem   SYNCLAB_JAVA_OPTS  more options for Java, such as -Xmx8g
setlocal
set "INSTALL=%~dp0"

set "JAVA="
call :try "%INSTALL%runtime\bin\java.exe"
if defined JAVA_HOME call :try "%JAVA_HOME%\bin\java.exe"
for /f "delims=" %%j in ('where java.exe 2^>nul') do call :try "%%j"
if not defined JAVA goto missing

pushd "%INSTALL%plugins"
for %%j in (org.synclab.launcher_*.jar) do set "CP=%INSTALL%plugins\%%j"
for %%j in (org.eclipse.osgi_*.jar) do set "CP=%CP%;%INSTALL%plugins\%%j"
for %%j in (org.eclipse.equinox.launcher_*.jar) do set "CP=%CP%;%INSTALL%plugins\%%j"
popd

rem Java would leave the line out of an exception that a student's handler throws often.
set "OPTIONS=-XX:-OmitStackTraceInFastThrow -XX:MaxRAMPercentage=75 -XX:-UsePerfData -XX:+DisplayVMOutputToStderr"
set "OPTIONS=%OPTIONS% -Djava.awt.headless=true --enable-native-access=ALL-UNNAMED"
if %VERSION% geq 23 set "OPTIONS=%OPTIONS% --sun-misc-unsafe-memory-access=allow"
rem Child processes start through this script, so Java must quote every character that cmd would act on.
set "OPTIONS=%OPTIONS% -Djdk.lang.Process.allowAmbiguousCommands=false"

set "MAIN=CommandLauncher"
if "%~1"=="" set "MAIN=WorkbenchLauncher"
for %%e in (.scenario .trace .java) do if /i "%~x1"=="%%e" set "MAIN=WorkbenchLauncher"
if "%MAIN%"=="CommandLauncher" set "OPTIONS=%OPTIONS% -XX:+UseSerialGC -Xms64m"

set "DATA=%LOCALAPPDATA%\SyncLab"
if defined SYNCLAB_HOME set "DATA=%SYNCLAB_HOME%"
rem Preferences writes this file.
if "%MAIN%"=="WorkbenchLauncher" if exist "%DATA%\window-memory" for /f "usebackq" %%m in ("%DATA%\window-memory") do set "OPTIONS=%OPTIONS% -Xmx%%mg"

rem SyncLab prints UTF-8, so the console shows that until it has ended.
for /f "tokens=2 delims=:." %%p in ('chcp ^<nul') do set "PAGE=%%p"
chcp 65001 <nul >nul
"%JAVA%" %OPTIONS% "-Dsynclab.launcher=%INSTALL%synclab.cmd" %SYNCLAB_JAVA_OPTS% -cp "%CP%" org.synclab.launcher.%MAIN% %*
set "STATUS=%ERRORLEVEL%"
chcp %PAGE% <nul >nul
exit /b %STATUS%

:missing
echo synclab: error: SyncLab needs Java 21 or newer, and found none. 1>&2
echo Install one, for example Eclipse Temurin, or point JAVA_HOME at it. 1>&2
if "%~1"=="" pause
exit /b 2

rem Takes this Java if none is chosen yet and it is new enough. It prints: openjdk full version "21.0.4+7"
:try
if defined JAVA exit /b
if not exist %1 exit /b
set "VERSION=0"
for /f "tokens=4 delims=.+- " %%v in ('call %1 -fullversion 2^>^&1') do set "VERSION=%%v"
set "VERSION=%VERSION:"=%"
if %VERSION% geq 21 set "JAVA=%~1"
exit /b
