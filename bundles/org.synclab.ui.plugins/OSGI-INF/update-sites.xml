<?xml version="1.0" encoding="UTF-8"?>
<scr:component xmlns:scr="http://www.osgi.org/xmlns/scr/v1.3.0" name="org.synclab.ui.plugins.updateSites">
  <implementation class="org.synclab.ui.plugins.internal.UpdateSites"/>
  <service>
    <provide interface="org.eclipse.equinox.p2.core.spi.IAgentServiceFactory"/>
  </service>
  <property name="p2.agent.servicename" value="org.eclipse.equinox.p2.operations.RepositoryTracker"/>
  <property name="service.ranking" type="Integer" value="1"/>
</scr:component>
