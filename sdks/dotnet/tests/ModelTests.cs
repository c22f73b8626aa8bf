using System.Text.Json;
using Pushizo.Models;

namespace Pushizo.Tests;

internal static class ModelTests
{
    public static void AbsentNullAndZeroDiffer()
    {
        Check.Equal("{}", $"{new CampaignUpdateInput()}");
        Check.Equal("""{"template_id":null,"template_version":0}""", $"{new CampaignUpdateInput { TemplateId = null, TemplateVersion = 0 }}");
    }

    public static void APatchSurvivesTheCallersOwnSerializer()
    {
        var stored = JsonSerializer.Serialize(new CampaignUpdateInput { Name = "Sale", SendAt = null });
        Check.Equal("""{"name":"Sale","send_at":null}""", $"{JsonSerializer.Deserialize<CampaignUpdateInput>(stored)}");
    }

    public static void WebhookDataIsReadAsTheModelOfItsType()
    {
        var known = JsonSerializer.Deserialize<WebhookEvent>("""{"type":"message.completed","data":{"message":{"id":"msg_1"}}}""", Core.Json.Options)!;
        Check.That(known.ReadData() is WebhookMessageEventData { Message.Id: "msg_1" });
        Check.That((known with { Type = "something.new" }).ReadData() is null);
    }
}
