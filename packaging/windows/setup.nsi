; The Windows set-up. It installs for one user, so it needs no administrator.
; scripts/package gives it VERSION, NUMBERS (the version as 1.2.3.0), FILES (the folder to install) and SETUP (the
; file to make). SIGNER, if given, is a program that signs the file that it is passed.

Unicode true
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
; The programs share much code, which a small dictionary would not reach back to.
SetCompressorDictSize 32
; Skipping a file would leave programs of two versions side by side.
AllowSkipFiles off

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include Sections.nsh
!include WinVer.nsh
!include x64.nsh
!include running.nsh
!include shortcut.nsh

!define PUBLISHER "The Tellwatch maintainers"
!define IDENTIFIER "org.tellwatch.Tellwatch"
!define SHORTCUT "$SMPROGRAMS\Tellwatch.lnk"
!define WINDOWS_KEY "Software\Microsoft\Windows\CurrentVersion"
!define APPS_KEY "${WINDOWS_KEY}\Uninstall\Tellwatch"
!define RUN_KEY "${WINDOWS_KEY}\Run"
; The tray app writes these two: see src-tauri/src/tray/system/windows.
!define TOAST_KEY "Software\Classes\AppUserModelId\${IDENTIFIER}"
!define ACTIVATOR "{6F1D3C52-9B47-4E0A-A8D3-5C27E41B90F6}"
!define ACTIVATOR_KEY "Software\Classes\CLSID\${ACTIVATOR}"
!define WEBVIEW2_KEY "Software\Microsoft\EdgeUpdate\Clients\{F3017226-FE2A-4295-8BDF-00C3A9A7E4C5}"
!define WEBVIEW2_PAGE "https://developer.microsoft.com/microsoft-edge/webview2"

Name "Tellwatch"
BrandingText "Tellwatch ${VERSION}"
OutFile "${SETUP}"

!ifdef SIGNER
  !uninstfinalize '${SIGNER} "%1"' = 0
  !finalize '${SIGNER} "%1"' = 0
!endif

VIProductVersion "${NUMBERS}"
VIAddVersionKey /LANG=0 ProductName "Tellwatch"
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileDescription "Tellwatch set-up"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "${PUBLISHER}"

!define MUI_ICON "..\..\icons\generated\icon.ico"
!define MUI_UNICON "${MUI_ICON}"
!define MUI_WELCOMEPAGE_TEXT "$(WELCOME)"
!define MUI_FINISHPAGE_RUN "$INSTDIR\tellwatch-tray.exe"
!define MUI_COMPONENTSPAGE_NODESC
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_COMPONENTS
!insertmacro MUI_UNPAGE_INSTFILES
!include languages.nsh

; Where Tellwatch is installed already, if it is.
Var OldFolder

!insertmacro DefineQuit ""
!insertmacro DefineQuit "un."

; By name, since the usual folder also holds the user's data.
!macro DeleteFiles FOLDER
  Delete "${FOLDER}\tellwatch.exe"
  Delete "${FOLDER}\tellwatch-tray.exe"
  Delete "${FOLDER}\tellwatch-panel.exe"
  Delete "${FOLDER}\WebView2Loader.dll"
  Delete "${FOLDER}\uninstall.exe"
  RMDir /r "${FOLDER}\tellwatch-manual"
  RMDir "${FOLDER}"
!macroend

Function .onInit
  ${IfNot} ${AtLeastWin10}
  ${OrIfNot} ${RunningX64}
    MessageBox MB_ICONSTOP "$(OLD_WINDOWS)" /SD IDOK
    Abort
  ${EndIf}
  ; A 32-bit set-up would otherwise see another copy of some keys than the programs do.
  SetRegView 64
  ReadRegStr $OldFolder HKCU "${APPS_KEY}" InstallLocation
  ; The option /D has set it, if it was given.
  ${IfThen} $INSTDIR == "" ${|} StrCpy $INSTDIR $OldFolder ${|}
  ${IfThen} $INSTDIR == "" ${|} StrCpy $INSTDIR "$LOCALAPPDATA\Tellwatch" ${|}
  ${IfThen} $OldFolder == "" ${|} StrCpy $OldFolder $INSTDIR ${|}
FunctionEnd

Section
  Push $OldFolder
  Call Quit
  ${If} ${FileExists} "$OldFolder\tellwatch-tray.exe"
    !insertmacro DeleteFiles $OldFolder
  ${EndIf}

  SetOutPath $INSTDIR
  File /r "${FILES}\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  !insertmacro CreateAppShortcut "${SHORTCUT}" "$INSTDIR\tellwatch-tray.exe" "${IDENTIFIER}" "${ACTIVATOR}"
  Call ListUnderApps

  ; "Start at login" stays as the user has set it, and follows the program to another folder.
  ReadRegStr $0 HKCU "${RUN_KEY}" Tellwatch
  ${If} $0 != ""
    WriteRegStr HKCU "${RUN_KEY}" Tellwatch '"$INSTDIR\tellwatch-tray.exe" --hidden'
  ${EndIf}
  Call CheckWebView2
SectionEnd

Function ListUnderApps
  WriteRegStr HKCU "${APPS_KEY}" DisplayName "Tellwatch"
  WriteRegStr HKCU "${APPS_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${APPS_KEY}" DisplayIcon "$INSTDIR\tellwatch-tray.exe"
  WriteRegStr HKCU "${APPS_KEY}" Publisher "${PUBLISHER}"
  WriteRegStr HKCU "${APPS_KEY}" InstallLocation $INSTDIR
  WriteRegStr HKCU "${APPS_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${APPS_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${APPS_KEY}" NoModify 1
  WriteRegDWORD HKCU "${APPS_KEY}" NoRepair 1
  SectionGetSize 0 $0
  WriteRegDWORD HKCU "${APPS_KEY}" EstimatedSize $0
FunctionEnd

; Its installer notes a version for the computer, among the keys of 32-bit programs, or for the user.
Function CheckWebView2
  ReadRegStr $0 HKLM32 "${WEBVIEW2_KEY}" pv
  ${If} $0 == ""
  ${OrIf} $0 == "0.0.0.0"
    ReadRegStr $0 HKCU "${WEBVIEW2_KEY}" pv
  ${EndIf}
  ${If} $0 == ""
  ${OrIf} $0 == "0.0.0.0"
    MessageBox MB_YESNO|MB_ICONINFORMATION "$(NO_WEBVIEW2)$\n$\n${WEBVIEW2_PAGE}" /SD IDNO IDNO declined
    ExecShell open "${WEBVIEW2_PAGE}"
    declined:
  ${EndIf}
FunctionEnd

; A silent set-up has no last page to start Tellwatch from, and must not leave the mail unwatched.
Function .onInstSuccess
  ${If} ${Silent}
    !insertmacro StartAgain $INSTDIR
  ${EndIf}
FunctionEnd

Function .onInstFailed
  !insertmacro StartAgain $OldFolder
FunctionEnd

Section "un.Tellwatch"
  SectionIn RO
  Push $INSTDIR
  Call un.Quit
  !insertmacro DeleteFiles $INSTDIR
  Delete "${SHORTCUT}"
  DeleteRegKey HKCU "${APPS_KEY}"
  DeleteRegKey HKCU "${TOAST_KEY}"
  DeleteRegKey HKCU "${ACTIVATOR_KEY}"
  DeleteRegValue HKCU "${RUN_KEY}" Tellwatch
  ; Task Manager's switch for that entry.
  DeleteRegValue HKCU "${WINDOWS_KEY}\Explorer\StartupApproved\Run" Tellwatch
SectionEnd

Section /o "un.$(USER_DATA)" USER_DATA_SECTION
  RMDir /r "$APPDATA\Tellwatch\config"
  RMDir "$APPDATA\Tellwatch"
  RMDir /r "$LOCALAPPDATA\Tellwatch\data"
  RMDir "$LOCALAPPDATA\Tellwatch"
SectionEnd

Function un.onInit
  SetRegView 64
  ${GetParameters} $0
  ClearErrors
  ${GetOptions} $0 /DELETEAPPDATA $1
  ${IfNot} ${Errors}
    !insertmacro SelectSection ${USER_DATA_SECTION}
  ${EndIf}
FunctionEnd

Function un.onUninstFailed
  !insertmacro StartAgain $INSTDIR
FunctionEnd
