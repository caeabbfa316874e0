<?xml version="1.0" encoding="UTF-8"?>
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <focus>
    <followMouse>yes</followMouse>
    <focusDelay>0</focusDelay>
  </focus>
  <applications>
    <application title="Other"><decor>no</decor></application>
  </applications>
</openbox_config>
