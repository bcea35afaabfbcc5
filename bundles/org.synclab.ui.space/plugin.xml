<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.eclipse.ui.views">
    <view id="org.synclab.ui.space.view" name="Served Space" icon="icons/served.svg"
          class="org.synclab.ui.space.internal.ServedSpaceView"/>
  </extension>
</plugin>
