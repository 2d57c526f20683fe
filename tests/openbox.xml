<?xml version="1.0" encoding="UTF-8"?>
<!-- No key or mouse bindings, so that every event goes straight to the game. -->
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <focus><focusNew>yes</focusNew></focus>
  <desktops><number>1</number></desktops>
  <keyboard/>
  <mouse/>
</openbox_config>
