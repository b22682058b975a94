<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
 <mime-type type="application/x-domino-record">
  {record}
  <sub-class-of type="text/plain"/>
  <icon name="domino-desktop"/>
  <glob pattern="*.domino"/>
  <magic><match type="string" offset="0" value="Dominoes record"/></magic>
 </mime-type>
 <mime-type type="application/x-domino-lesson">
  {lesson_pack}
  <sub-class-of type="text/plain"/>
  <icon name="domino-desktop"/>
  <glob pattern="*.dominolesson"/>
 </mime-type>
</mime-info>
