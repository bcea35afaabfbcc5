@echo off
rem Builds SyncLab when it is missing, then starts it. Needs JDK 21 and Maven 3.9.9, or newer, on the path.
rem After changing the sources, build again with: mvn clean verify -DskipTests
setlocal
set "PRODUCT=%~dp0releng\product\target\products\synclab\win32\win32\x86_64"
if exist "%PRODUCT%\synclab.cmd" goto start
echo Building SyncLab. The first time takes a few minutes; the log is %~dp0build.log 1>&2
pushd "%~dp0"
call mvn -B clean verify -DskipTests >build.log 2>&1
popd
if exist "%PRODUCT%\synclab.cmd" goto start
echo synclab: error: the build failed. It needs JDK 21 and Maven 3.9.9, or newer; see %~dp0build.log 1>&2
exit /b 2
:start
"%PRODUCT%\synclab.cmd" %*
