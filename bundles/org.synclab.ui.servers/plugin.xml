<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.eclipse.ui.views">
    <view id="org.synclab.ui.servers.view" name="Server Models" icon="icons/servers.svg" class="org.synclab.ui.servers.internal.ServersView"/>
  </extension>
</plugin>
