; A shortcut that carries the program's AppUserModelID and its toast activator. Windows takes a toast's name and icon
; from the first, and tells the second of a click in the notification centre.

!include Win\COM.nsh
!include Win\Propkey.nsh

!define STGM_READ_AND_WRITE 2

; Sets a property in the store $1, to a value that a PROPVARIANT of this type points to.
!macro SetShortcutProperty KEY TYPE VALUE
  System::Call '*${SYSSTRUCT_PROPERTYKEY}(${${KEY}}) p.r2'
  System::Call '*(${VALUE}) p.r3'
  System::Call '*${SYSSTRUCT_PROPVARIANT}(${TYPE},, p r3) p.r4'
  ${IPropertyStore::SetValue} $1 '(r2, r4)'
  System::Free $2
  System::Free $3
  System::Free $4
!macroend

; CreateShortcut cannot set either, so the file is opened again through COM. It uses $0 to $5.
!macro CreateAppShortcut PATH PROGRAM ID ACTIVATOR
  CreateShortcut "${PATH}" "${PROGRAM}"
  !insertmacro ComHlpr_CreateInProcInstance ${CLSID_ShellLink} ${IID_IPersistFile} r0 ""
  ${If} $0 P<> 0
    ${IPersistFile::Load} $0 '("${PATH}", ${STGM_READ_AND_WRITE}).r5'
    ${IUnknown::QueryInterface} $0 '("${IID_IPropertyStore}", .r1)'
    ${If} $5 = 0
    ${AndIf} $1 P<> 0
      !insertmacro SetShortcutProperty PKEY_AppUserModel_ID ${VT_LPWSTR} '&w128 "${ID}"'
      !insertmacro SetShortcutProperty PKEY_AppUserModel_ToastActivatorCLSID ${VT_CLSID} '&g16 "${ACTIVATOR}"'
      ${IPropertyStore::Commit} $1 ""
      ${IPersistFile::Save} $0 '("${PATH}", 1)'
    ${EndIf}
    !insertmacro ComHlpr_SafeRelease $1
    ${IUnknown::Release} $0 ""
  ${EndIf}
!macroend
