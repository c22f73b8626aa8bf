import type { Sdk } from '../sdk.ts';

// These JVMs live for seconds, so the optimising compiler would only cost time.
const shortLived = '-XX:TieredStopAtLevel=1 -XX:+UseSerialGC';
const mvn = `MAVEN_OPTS="${shortLived} \${MAVEN_OPTS:-}" mvn -q -B`;
const javac = `javac ${shortLived.replaceAll('-XX', '-J-XX')} -encoding UTF-8`;
const classPath = '"$SDK/target/classes:$(cat "$SDK/target/classpath"):$BUILD/classes"';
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
};
