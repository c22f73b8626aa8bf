<?xml version="1.0"?>
<phpunit bootstrap="vendor/autoload.php" cacheResult="false" failOnRisky="true" failOnWarning="true"
         convertDeprecationsToExceptions="true">
  <testsuites>
    <testsuite name="Pushizo">
      <directory>tests</directory>
    </testsuite>
  </testsuites>
</phpunit>
