<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.eclipse.emf.ecore.extension_parser">
    <parser type="scenario" class="org.synclab.language.ScenarioResourceFactory"/>
  </extension>
</plugin>
