@echo off
rem Has Chromafall open .chromafall files, for this user.
rem It stays in this folder: run this again if you move it. To undo it: install.cmd --remove
setlocal
set "classes=HKCU\Software\Classes"
if "%~1"=="--remove" goto remove
reg add "%classes%\.chromafall" /ve /d Chromafall.Replay /f >nul || exit /b 1
reg add "%classes%\Chromafall.Replay" /ve /d "Chromafall replay" /f >nul
for %%P in ("%~dp0chromafall-window.exe") do (
  reg add "%classes%\Chromafall.Replay\DefaultIcon" /ve /d "%%~P,0" /f >nul
  reg add "%classes%\Chromafall.Replay\shell\open\command" /ve /d "\"%%~P\" \"%%1\"" /f >nul
)
echo Chromafall now opens .chromafall files.
pause
exit /b 0

:remove
reg delete "%classes%\.chromafall" /f >nul
reg delete "%classes%\Chromafall.Replay" /f >nul
