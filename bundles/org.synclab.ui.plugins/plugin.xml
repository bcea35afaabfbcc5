<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.eclipse.ui.commands">
    <command id="org.synclab.ui.plugins.open" name="Plugins" description="Install, build and remove algorithm plugins"
        defaultHandler="org.synclab.ui.plugins.internal.OpenPlugins"/>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="menu:org.synclab.menu.tools?after=additions">
      <separator name="plugins" visible="true"/>
      <command commandId="org.synclab.ui.plugins.open" label="&amp;Plugins…"/>
      <command commandId="org.eclipse.equinox.p2.ui.sdk.install" label="&amp;Install New Software…"/>
    </menuContribution>
  </extension>
  <extension point="org.eclipse.ui.startup">
    <startup class="org.synclab.ui.plugins.internal.BrokenPluginNotice"/>
  </extension>
</plugin>
