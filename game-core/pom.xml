<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>orbfall</groupId>
    <artifactId>orbfall</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>game-core</artifactId>
  <description>Orbfall's rules: plain, deterministic Java, with no browser and no drawing.</description>

  <properties>
    <test.compilers />
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.joml</groupId>
      <artifactId>joml</artifactId>
    </dependency>
    <dependency>
      <groupId>org.luaj</groupId>
      <artifactId>luaj-jse</artifactId>
      <version>3.0.1</version>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>commons-io</groupId>
      <artifactId>commons-io</artifactId>
      <version>2.21.0</version>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit-junit5</artifactId>
    </dependency>
    <dependency>
      <groupId>com.networknt</groupId>
      <artifactId>json-schema-validator</artifactId>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>${static.dir}/content</directory>
        <targetPath>orbfall/content</targetPath>
        <includes>
          <include>game.json</include>
          <include>roles.json</include>
          <include>models/**</include>
          <include>levels/**</include>
          <include>brawl/**</include>
          <include>editions/**</include>
          <include>looks/*.json</include>
          <include>sounds/index.json</include>
          <include>sounds/instruments.json</include>
          <include>sounds/songs.json</include>
        </includes>
      </resource>
      <!-- What the CLI's "new" writes. -->
      <resource>
        <directory>${static.dir}/template</directory>
        <targetPath>orbfall/template</targetPath>
      </resource>
      <resource>
        <directory>${static.dir}</directory>
        <targetPath>orbfall/template/schemas</targetPath>
        <includes>
          <include>*.schema.json</include>
          <include>*.d.lua</include>
          <include>*.d.lua</include>
        </includes>
      </resource>
      <resource>
        <directory>${static.dir}/lua</directory>
        <targetPath>META-INF</targetPath>
        <includes>
          <include>LICENSE-luaj.txt</include>
        </includes>
      </resource>
      <resource>
        <directory>${static.dir}/ui/strings</directory>
        <targetPath>orbfall/content/strings</targetPath>
        <includes>
          <include>en.json</include>
        </includes>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <outputFile>${project.build.directory}/orbfall-cli.jar</outputFile>
              <createDependencyReducedPom>false</createDependencyReducedPom>
              <filters>
                <filter>
                  <artifact>*:*</artifact>
                  <excludes>
                    <exclude>META-INF/MANIFEST.MF</exclude>
                    <exclude>**/module-info.class</exclude>
                    <exclude>META-INF/services/javax.script.*</exclude>
                  </excludes>
                </filter>
              </filters>
              <transformers>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ManifestResourceTransformer">
                  <mainClass>orbfall.core.cli.Main</mainClass>
                </transformer>
              </transformers>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- The module core-tests runs the tests instead. A dependency that only they use is listed there too. -->
    <profile>
      <id>core-tests-apart</id>
      <activation>
        <property>
          <name>core.tests.apart</name>
        </property>
      </activation>
      <properties>
        <maven.test.skip>true</maven.test.skip>
      </properties>
    </profile>
  </profiles>
</project>
