<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.eclipse.ui.views">
    <view id="org.example.follower" name="Follower" class="org.synclab.workbench.tests.EventFollower"/>
  </extension>
  <extension point="org.eclipse.ui.perspectiveExtensions">
    <perspectiveExtension targetID="org.synclab.workbench.results">
      <view id="org.example.follower" relative="org.synclab.ui.views.charts" relationship="stack" visible="false"/>
    </perspectiveExtension>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="menu:org.synclab.menu.view?after=additions">
      <command commandId="org.synclab.workbench.show" label="Follower">
        <parameter name="view" value="org.example.follower"/>
      </command>
    </menuContribution>
  </extension>
</plugin>
