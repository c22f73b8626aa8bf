// The conformance suite's driver or, with --bench, the program that bench/sdks.ts times. See sdks/README.md.
using System.Text.Json;
using System.Text.Json.Nodes;
using Pushizo.Conformance;

using var driver = new Driver();
using var bench = args is ["--bench"] ? new Bench() : null;
using var input = new StreamReader(Console.OpenStandardInput());
while (input.ReadLine() is { } line)
{
    object outcome;
    try
    {
        var command = JsonNode.Parse(line)!;
        outcome = new { value = await (bench?.RunAsync(command) ?? driver.RunAsync(command)) };
    }
    catch (Exception error)
    {
        outcome = new { error = Driver.Describe(error) };
    }

    Console.WriteLine(JsonSerializer.Serialize(outcome));
}
