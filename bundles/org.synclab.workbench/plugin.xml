<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension id="application" point="org.eclipse.core.runtime.applications">
    <application>
      <run class="org.synclab.workbench.internal.app.Application"/>
    </application>
  </extension>
  <extension id="product" point="org.eclipse.core.runtime.products">
    <product application="org.synclab.workbench.application" name="SyncLab">
      <property name="appName" value="SyncLab"/>
      <property name="preferenceCustomization" value="preferences.ini"/>
      <property name="cssTheme" value="org.eclipse.e4.ui.css.theme.e4_default"/>
      <property name="applicationCSSResources" value="platform:/plugin/org.eclipse.ui.themes/images/"/>
    </product>
  </extension>
  <extension point="org.eclipse.ui.perspectives">
    <perspective id="org.synclab.workbench.results" name="Results" class="org.synclab.workbench.internal.app.ResultsLayout"/>
  </extension>
  <extension point="org.eclipse.ui.bindings">
    <scheme id="org.synclab.workbench.keys" name="SyncLab" parentId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="menu:org.eclipse.ui.main.menu">
      <menu id="org.synclab.menu.file" label="File" mnemonic="F">
        <command commandId="org.eclipse.ui.file.save"/>
        <separator name="additions" visible="true"/>
        <command commandId="org.eclipse.ui.file.exit"/>
      </menu>
      <menu id="org.synclab.menu.edit" label="Edit" mnemonic="E">
        <command commandId="org.eclipse.ui.edit.undo"/>
        <command commandId="org.eclipse.ui.edit.redo"/>
        <separator name="additions" visible="true"/>
      </menu>
      <menu id="org.synclab.menu.view" label="View" mnemonic="V">
        <command commandId="org.eclipse.ui.views.showView"/>
        <separator name="additions" visible="true"/>
      </menu>
      <menu id="org.synclab.menu.tools" label="Tools" mnemonic="T">
        <separator name="additions" visible="true"/>
      </menu>
    </menuContribution>
  </extension>
</plugin>
