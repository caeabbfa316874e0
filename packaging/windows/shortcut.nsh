; A shortcut that carries the program's AppUserModelID. Windows takes a toast's name and icon from it.

!include Win\COM.nsh
!include Win\Propkey.nsh

!define STGM_READ_AND_WRITE 2

; CreateShortcut cannot set the id, so the file is opened again through COM. It uses $0 to $5.
!macro CreateAppShortcut PATH PROGRAM ID
  CreateShortcut "${PATH}" "${PROGRAM}"
  !insertmacro ComHlpr_CreateInProcInstance ${CLSID_ShellLink} ${IID_IPersistFile} r0 ""
  ${If} $0 P<> 0
    ${IPersistFile::Load} $0 '("${PATH}", ${STGM_READ_AND_WRITE}).r5'
    ${IUnknown::QueryInterface} $0 '("${IID_IPropertyStore}", .r1)'
    ${If} $5 = 0
    ${AndIf} $1 P<> 0
      System::Call '*${SYSSTRUCT_PROPERTYKEY}(${PKEY_AppUserModel_ID}) p.r2'
      System::Call '*(&w128 "${ID}") p.r3'
      System::Call '*${SYSSTRUCT_PROPVARIANT}(${VT_LPWSTR},, p r3) p.r4'
      ${IPropertyStore::SetValue} $1 '(r2, r4)'
      ${IPropertyStore::Commit} $1 ""
      ${IPersistFile::Save} $0 '("${PATH}", 1)'
      System::Free $2
      System::Free $3
      System::Free $4
    ${EndIf}
    !insertmacro ComHlpr_SafeRelease $1
    ${IUnknown::Release} $0 ""
  ${EndIf}
!macroend
