; Installs for one user, so it needs no administrator. It never touches the player's data.
Target ${TARGET}
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
SetCompressorDictSize 64

!include MUI2.nsh
!define NAME "Domino Desktop"
!define PROGRAM "$INSTDIR\${NAME}.exe"
!define UNINSTALL "Software\Microsoft\Windows\CurrentVersion\Uninstall\DominoDesktop"
!define KIND "Software\Classes\DominoDesktop.Record"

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

; A running game holds its files, and half of one version must not join half of another.
!macro RemoveProgram
    again:
    ClearErrors
    Delete "${PROGRAM}"
    IfErrors 0 gone
    MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(CloseFirst)" /SD IDCANCEL IDRETRY again
    Abort
    gone:
    Delete "$INSTDIR\domino-desktop.exe"
    RMDir /r "$INSTDIR\_internal"
!macroend

Section "${NAME}"
    SectionIn RO
    !insertmacro RemoveProgram
    SetOutPath "$INSTDIR"
    File /r "${FROZEN}\*"
    WriteUninstaller "$INSTDIR\Uninstall.exe"
    CreateShortcut "$SMPROGRAMS\${NAME}.lnk" "${PROGRAM}"
    WriteRegStr HKCU "Software\Classes\.domino" "" "DominoDesktop.Record"
    WriteRegStr HKCU "${KIND}" "" "$(Record)"
    WriteRegStr HKCU "${KIND}\DefaultIcon" "" "${PROGRAM},0"
    WriteRegStr HKCU "${KIND}\shell\open\command" "" '"${PROGRAM}" "%1"'
    WriteRegStr HKCU "${UNINSTALL}" DisplayName "${NAME}"
    WriteRegStr HKCU "${UNINSTALL}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL}" DisplayIcon "${PROGRAM}"
    WriteRegStr HKCU "${UNINSTALL}" Publisher "${NAME}"
    WriteRegStr HKCU "${UNINSTALL}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL}" UninstallString '"$INSTDIR\Uninstall.exe"'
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
    DeleteRegKey HKCU "${KIND}"
    DeleteRegKey HKCU "Software\Classes\.domino"
    DeleteRegKey HKCU "${UNINSTALL}"
SectionEnd
