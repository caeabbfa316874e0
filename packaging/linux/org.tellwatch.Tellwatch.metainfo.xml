<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.tellwatch.Tellwatch</id>
  <name>Tellwatch</name>
  <summary>Watch for QMail from the tray</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The Tellwatch maintainers</developer_name>
  <description>
    <p>
      Tellwatch notifies you when mail arrives on QMail, the mail system of the RAIDA network, even while QMail is
      closed. It tells "no mail" from "unreachable": each of your mailbox's beacon servers has a row with its state,
      clock skew and backlog.
    </p>
  </description>
  <launchable type="desktop-id">Tellwatch.desktop</launchable>
  <provides>
    <binary>tellwatch</binary>
    <binary>tellwatch-tray</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
