; Windows lets nobody replace or delete a program that runs, so Tellwatch is asked to quit. It is never killed.

!define QUIT_TIMEOUT_MS 15000
!define QUIT_POLL_MS 250

Var TrayWasRunning

; Sets RESULT to 1 if the program runs, which shows in that its file cannot be opened for writing.
!macro NoteIfRunning PROGRAM RESULT
  ${If} ${FileExists} "${PROGRAM}"
    ClearErrors
    FileOpen $R9 "${PROGRAM}" a
    ${If} ${Errors}
      StrCpy ${RESULT} 1
    ${Else}
      FileClose $R9
    ${EndIf}
  ${EndIf}
!macroend

; Defines Quit, which takes a folder from the stack. It returns once none of the programs there runs, or ends the
; set-up. The uninstaller needs a copy of its own, whose PREFIX is "un.".
!macro DefineQuit PREFIX
  Function ${PREFIX}Quit
    Pop $R0
    !insertmacro NoteIfRunning "$R0\tellwatch-tray.exe" $TrayWasRunning
    StrCpy $R1 0 ; Milliseconds since it was asked.
    ${Do}
      StrCpy $R2 0
      !insertmacro NoteIfRunning "$R0\tellwatch-tray.exe" $R2
      !insertmacro NoteIfRunning "$R0\tellwatch-panel.exe" $R2
      !insertmacro NoteIfRunning "$R0\tellwatch.exe" $R2
      ${IfThen} $R2 = 0 ${|} Return ${|}
      ${If} $R1 = 0
        Exec '"$R0\tellwatch-tray.exe" --quit'
      ${EndIf}
      Sleep ${QUIT_POLL_MS}
      IntOp $R1 $R1 + ${QUIT_POLL_MS}
      ; A demo, or a watcher with a TELLWATCH_HOME of its own, does not hear the request.
      ${If} $R1 >= ${QUIT_TIMEOUT_MS}
        MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(STILL_RUNNING)" /SD IDCANCEL IDRETRY again
        Abort
        again:
        StrCpy $R1 0
      ${EndIf}
    ${Loop}
  FunctionEnd
!macroend

!macro StartAgain FOLDER
  ${If} $TrayWasRunning = 1
    Exec '"${FOLDER}\tellwatch-tray.exe" --hidden'
  ${EndIf}
!macroend
