<?xml version="1.0" encoding="UTF-8"?>
<site>
  <category-def name="synclab" label="SyncLab"/>
  <feature id="org.synclab.core.feature"><category name="synclab"/></feature>
  <feature id="org.synclab.algorithms.feature"><category name="synclab"/></feature>
  <feature id="org.synclab.workbench.feature"><category name="synclab"/></feature>
  <bundle id="org.synclab.testkit"/>
  <category-def name="extras" label="SyncLab Plugins"/>
  <bundle id="agreement"><category name="extras"/></bundle>
  <bundle id="broadcast"><category name="extras"/></bundle>
  <bundle id="election"><category name="extras"/></bundle>
  <bundle id="snapshots"><category name="extras"/></bundle>
  <bundle id="termination"><category name="extras"/></bundle>
  <bundle id="waves"><category name="extras"/></bundle>
</site>
