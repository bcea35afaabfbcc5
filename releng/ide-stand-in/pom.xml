<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.synclab</groupId>
    <artifactId>synclab</artifactId>
    <version>1.0.0-SNAPSHOT</version>
    <relativePath>../..</relativePath>
  </parent>
  <artifactId>org.eclipse.ui.ide.application</artifactId>
  <packaging>eclipse-plugin</packaging>

  <!-- Tycho's UI test harness asks for this bundle even when another application is tested. The real one would bring
       half of the IDE into the tested window. This one is empty, and is not shipped. -->
</project>
