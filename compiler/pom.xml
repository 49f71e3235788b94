<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.badak</groupId>
    <artifactId>badak</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>compiler</artifactId>
  <description>The JIT: AST and feedback to SSA to JVM bytecode.</description>

  <dependencies>
    <dependency>
      <groupId>dev.badak</groupId>
      <artifactId>interpreter</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.badak</groupId>
      <artifactId>stdlib</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.ow2.asm</groupId>
      <artifactId>asm</artifactId>
      <version>${asm.version}</version>
    </dependency>
    <dependency>
      <groupId>org.ow2.asm</groupId>
      <artifactId>asm-util</artifactId>
      <version>${asm.version}</version>
    </dependency>
  </dependencies>
</project>
