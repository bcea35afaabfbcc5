<?xml version="1.0" encoding="UTF-8"?>
<feature id="org.synclab.algorithms.feature" label="SyncLab Algorithms" version="1.0.0.qualifier" provider-name="SyncLab">
  <description>Mutual exclusion and remote calls.</description>
  <plugin id="org.synclab.mutex" version="0.0.0"/>
  <plugin id="org.synclab.rpc" version="0.0.0"/>
</feature>
