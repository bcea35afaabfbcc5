<?xml version="1.0" encoding="UTF-8"?>
<site>
  <category-def name="synclab" label="SyncLab"/>
  <feature id="org.synclab.core.feature"><category name="synclab"/></feature>
  <feature id="org.synclab.algorithms.feature"><category name="synclab"/></feature>
  <feature id="org.synclab.workbench.feature"><category name="synclab"/></feature>
  <bundle id="org.synclab.testkit"/>
</site>
