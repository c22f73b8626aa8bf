import type { Sdk } from '../sdk.ts';

// These JVMs live for seconds, so the optimising compiler would only cost time.
const shortLived = '-XX:TieredStopAtLevel=1 -XX:+UseSerialGC';
const mvn = `MAVEN_OPTS="${shortLived} \${MAVEN_OPTS:-}" mvn -q -B`;
const javac = `javac ${shortLived.replaceAll('-XX', '-J-XX')} -encoding UTF-8`;
const classPath = '"$SDK/target/classes:$(cat "$SDK/target/classpath"):$BUILD/classes"';
const benchClassPath = `${classPath}:"$BUILD/bench:$(cat "$BUILD/stock-classpath")"`;
const listLibraries = 'dependency:build-classpath -DincludeScope=runtime -Dmdep.outputFile=target/classpath';

export const java: Sdk = {
  name: 'java',
  folder: 'sdks/java',
  needs: ['java', 'javac', 'mvn'],
  build: `
    ${mvn} compile ${listLibraries}
    mkdir -p "$BUILD/classes"
    ${javac} -Xlint:all -Werror -cp ${classPath} -d "$BUILD/classes" conformance/{Driver,Calls,Protocol}.java`,
  driver: `java ${shortLived} -cp ${classPath} Driver`,
  check: `
    ${mvn} spotless:check test ${listLibraries}
    tsx ../../packages/codegen/src/sdks/print-snippets.ts java | {
      printf 'import %s.*;\\n' io.pushizo io.pushizo.models io.pushizo.params java.time java.util
      echo 'class Snippets { void all(Pushizo hs) { {'; sed 's/^$/} {/'; echo '} } }'
    } > "$BUILD/Snippets.java"
    ${javac} -cp ${classPath} -d "$BUILD/snippets" "$BUILD/Snippets.java"`,
  package: {
    install: `
      ${mvn} -f "$SDK" install -Dmaven.test.skip
      cat > pom.xml <<POM
<project>
  <modelVersion>4.0.0</modelVersion>
  <groupId>example</groupId><artifactId>example</artifactId><version>1</version>
  <dependencies>$(sed -n '/^<dependency>/,/^<.dependency>/p' "$SDK/README.md")</dependencies>
</project>
POM
      ${mvn} org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy-dependencies
      cmp "$SDK"/target/"$(basename target/dependency/pushizo-java-*.jar)" target/dependency/pushizo-java-*.jar`,
    fence: 'java',
    file: 'Example.java',
    run: `java ${shortLived} -ea -cp 'target/dependency/*' Example.java`,
  },
  bench: {
    stock: {
      generator: 'java',
      properties: {
        library: 'native',
        invokerPackage: 'stock',
        apiPackage: 'stock.api',
        modelPackage: 'stock.model',
        hideGenerationTimestamp: true,
        useJakartaEe: true,
      },
    },
    build: `
      ${mvn} compile ${listLibraries}
      ${mvn} -f "$STOCK" dependency:build-classpath -DincludeScope=compile -Dmdep.outputFile="$BUILD/stock-classpath"
      # The stock client does not compile where it writes the filter parameter, which the benchmark leaves out.
      cp -rT "$STOCK/src/main/java" "$BUILD/stock"
      sed -i 's/filter.toUrlQueryString("filter")/""/' "$BUILD"/stock/stock/api/*.java
      ${javac} -nowarn -cp ${benchClassPath} -sourcepath "$BUILD/stock" -d "$BUILD/bench" conformance/{Bench,Protocol}.java`,
    run: `java -cp ${benchClassPath} Bench`,
    warmUp: 25,
  },
};
