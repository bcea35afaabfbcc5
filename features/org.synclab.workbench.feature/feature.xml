<?xml version="1.0" encoding="UTF-8"?>
<feature id="org.synclab.workbench.feature" label="SyncLab Workbench" version="1.0.0.qualifier" provider-name="SyncLab">
  <description>The window, with its editors and views.</description>
  <plugin id="org.synclab.model.edit" version="0.0.0"/>
  <plugin id="org.synclab.ui.editor" version="0.0.0"/>
  <plugin id="org.synclab.ui.plugins" version="0.0.0"/>
  <plugin id="org.synclab.ui.servers" version="0.0.0"/>
  <plugin id="org.synclab.ui.space" version="0.0.0"/>
  <plugin id="org.synclab.ui.views" version="0.0.0"/>
  <plugin id="org.synclab.workbench" version="0.0.0"/>
</feature>
