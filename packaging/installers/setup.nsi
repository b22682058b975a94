; Installs for one user, so it needs no administrator. It never touches the player's data.
Target ${TARGET}
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
SetCompressorDictSize 64

!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh
!define NAME "Domino Desktop"
!define PROGRAM "$INSTDIR\${NAME}.exe"
!define UNINSTALL "Software\Microsoft\Windows\CurrentVersion\Uninstall\DominoDesktop"
!define CLASSES "Software\Classes"
; Windows 10, version 1809, is the oldest that Qt runs on. Windows 11 runs x64 programs on ARM.
!define OLDEST_BUILD 17763
!define OLDEST_BUILD_ON_ARM 22000

!ifdef SIGN
    !uninstfinalize '${SIGN} "%1"' = 0
!endif

Name "${NAME}"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\${NAME}"
InstallDirRegKey HKCU "${UNINSTALL}" InstallLocation
BrandingText "${NAME} ${VERSION}"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_COMPONENTSPAGE_NODESC
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!insertmacro MUI_PAGE_COMPONENTS
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!include "${WORDS}"

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "${NAME}"
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileDescription "${NAME} Setup"
VIAddVersionKey /LANG=0 LegalCopyright "${NAME}"

Function .onInit
    ${If} ${IsNativeAMD64}
    ${AndIf} ${AtLeastBuild} ${OLDEST_BUILD}
        Return
    ${EndIf}
    ${If} ${IsNativeARM64}
    ${AndIf} ${AtLeastBuild} ${OLDEST_BUILD_ON_ARM}
        Return
    ${EndIf}
    MessageBox MB_OK|MB_ICONSTOP "$(SystemTooOld)" /SD IDOK
    Abort
FunctionEnd

; A running program cannot be opened for writing.
!macro WaitUntilClosed FILE
    ${DoWhile} ${FileExists} "${FILE}"
        ClearErrors
        FileOpen $0 "${FILE}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(CloseFirst)" /SD IDCANCEL IDRETRY`
            Abort
        ${EndIf}
    ${Loop}
!macroend

; A running game holds its files, and half of one version must not join half of another.
!macro RemoveProgram
    !insertmacro WaitUntilClosed "${PROGRAM}"
    !insertmacro WaitUntilClosed "$INSTDIR\domino-desktop.exe"
    Delete "${PROGRAM}"
    Delete "$INSTDIR\domino-desktop.exe"
    RMDir /r "$INSTDIR\_internal"
!macroend

!macro Associate ENDING KIND TITLE
    WriteRegStr HKCU "${CLASSES}\${ENDING}" "" "${KIND}"
    WriteRegStr HKCU "${CLASSES}\${KIND}" "" "${TITLE}"
    WriteRegStr HKCU "${CLASSES}\${KIND}\DefaultIcon" "" "${PROGRAM},0"
    WriteRegStr HKCU "${CLASSES}\${KIND}\shell\open\command" "" '"${PROGRAM}" "%1"'
!macroend

; Another program may have taken the ending since, or added its own entries under it.
!macro Dissociate ENDING KIND TITLE
    DeleteRegKey HKCU "${CLASSES}\${KIND}"
    ReadRegStr $0 HKCU "${CLASSES}\${ENDING}" ""
    ${If} $0 == "${KIND}"
        DeleteRegValue HKCU "${CLASSES}\${ENDING}" ""
        DeleteRegKey /ifempty HKCU "${CLASSES}\${ENDING}"
    ${EndIf}
!macroend

Section "${NAME}"
    SectionIn RO
    !insertmacro RemoveProgram
    SetOutPath "$INSTDIR"
    File /r "${FROZEN}\*"
    WriteUninstaller "$INSTDIR\Uninstall.exe"
    CreateShortcut "$SMPROGRAMS\${NAME}.lnk" "${PROGRAM}"
    !insertmacro ForEachFileKind Associate
    WriteRegStr HKCU "${UNINSTALL}" DisplayName "${NAME}"
    WriteRegStr HKCU "${UNINSTALL}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL}" DisplayIcon "${PROGRAM}"
    WriteRegStr HKCU "${UNINSTALL}" Publisher "${NAME}"
    WriteRegStr HKCU "${UNINSTALL}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL}" UninstallString '"$INSTDIR\Uninstall.exe"'
    WriteRegStr HKCU "${UNINSTALL}" QuietUninstallString '"$INSTDIR\Uninstall.exe" /S'
    WriteRegDWORD HKCU "${UNINSTALL}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL}" NoRepair 1
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
SectionEnd

Section "$(DesktopIcon)"
    CreateShortcut "$DESKTOP\${NAME}.lnk" "${PROGRAM}"
SectionEnd

Section Uninstall
    !insertmacro RemoveProgram
    Delete "$INSTDIR\Uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\${NAME}.lnk"
    Delete "$DESKTOP\${NAME}.lnk"
    !insertmacro ForEachFileKind Dissociate
    DeleteRegKey HKCU "${UNINSTALL}"
SectionEnd
