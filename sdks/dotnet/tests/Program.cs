// Runs each public static method of each class whose name ends in Tests.
using System.Reflection;

var tests = Assembly.GetExecutingAssembly().GetTypes()
    .Where(type => type.Name.EndsWith("Tests", StringComparison.Ordinal))
    .SelectMany(type => type.GetMethods(BindingFlags.Public | BindingFlags.Static))
    .ToList();
var failures = 0;
foreach (var test in tests)
{
    try
    {
        await Task.Run(() => test.Invoke(null, BindingFlags.DoNotWrapExceptions, null, null, null) as Task ?? Task.CompletedTask)
            .WaitAsync(TimeSpan.FromMinutes(1));
    }
    catch (Exception error)
    {
        failures++;
        Console.WriteLine($"FAILED {test.DeclaringType?.Name}.{test.Name}: {error}");
    }
}

Console.WriteLine($"{tests.Count} tests, {failures} failures");
return tests.Count > 0 && failures == 0 ? 0 : 1;
