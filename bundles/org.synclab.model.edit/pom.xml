<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.synclab</groupId>
    <artifactId>codegen</artifactId>
    <version>1.0.0-SNAPSHOT</version>
    <relativePath>../../releng/codegen</relativePath>
  </parent>
  <artifactId>org.synclab.model.edit</artifactId>
  <packaging>eclipse-plugin</packaging>

  <properties>
    <emf.project>edit</emf.project>
  </properties>
</project>
