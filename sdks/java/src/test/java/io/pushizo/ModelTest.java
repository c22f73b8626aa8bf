package io.pushizo;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.pushizo.models.CampaignUpdateInput;
import io.pushizo.models.Channel;
import io.pushizo.models.Target;
import io.pushizo.models.User;
import io.pushizo.models.UserPatch;
import io.pushizo.models.WebhookEvent;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class ModelTest {
    record Order(int total, Instant paidAt) {}

    @Test
    void nullIsSentOnlyWhereTheApiTakesIt() {
        CampaignUpdateInput update = CampaignUpdateInput.builder()
                .name("Sale")
                .name(null)
                .sendAt(null)
                .build();
        assertEquals("{\"send_at\":null}", update.toJson());
        assertEquals(update, update.toBuilder().build());
    }

    @Test
    void aBuiltModelNeverChanges() {
        List<String> ids = new ArrayList<>(List.of("a"));
        Target.Builder builder = Target.builder().includeExternalIds(ids).addIncludeExternalId("b");
        Target target = builder.build();
        builder.addIncludeExternalId("c");
        target.toBuilder().addIncludeExternalId("d");
        assertEquals(List.of("a"), ids);
        assertEquals(List.of("a", "b"), target.getIncludeExternalIds());
        assertThrows(
                UnsupportedOperationException.class,
                () -> target.getIncludeExternalIds().clear());
    }

    @Test
    void usersOwnObjectsAndTimesAreSentAsJson() {
        OffsetDateTime time = OffsetDateTime.parse("2027-01-04T12:30:00+03:00");
        UserPatch patch = UserPatch.builder()
                .putProperty("order", new Order(5, time.toInstant()))
                .putProperty("seen", time)
                .putProperty("born", LocalDate.of(1990, 2, 3))
                .putProperty("owed", new BigDecimal("0.10"))
                .build();
        assertEquals(
                "{'properties':{'order':{'total':5,'paidAt':'2027-01-04T09:30:00Z'},"
                        + "'seen':'2027-01-04T09:30:00Z','born':'1990-02-03','owed':0.10}}",
                patch.toJson().replace('"', '\''));
    }

    @Test
    void valuesWithoutAJsonFormAreRefused() {
        for (Object value : List.of(Double.NaN, LocalDateTime.of(2027, 1, 4, 9, 30), new Object())) {
            UserPatch patch = UserPatch.builder().putProperty("odd", value).build();
            assertThrows(IllegalArgumentException.class, patch::toJson);
        }
    }

    @Test
    void aPlainObjectMapperKeepsTheWireForm() throws IOException {
        ObjectMapper mapper = new ObjectMapper();
        String json = "[{\"created_at\":\"2027-01-04T09:30:00Z\",\"channels\":[\"sms\",\"fax\"],\"newer\":1}]";
        List<User> users = mapper.readValue(json, new TypeReference<>() {});
        assertSame(Channel.SMS, users.get(0).getChannels().get(0));
        assertEquals(Channel.of("fax"), users.get(0).getChannels().get(1));
        assertEquals(json, mapper.writeValueAsString(users));
    }

    @Test
    void aWebhookEventTypesOnlyItsOwnData() throws IOException {
        String json = "{\"type\":\"message.completed\",\"data\":{\"message\":{\"counts\":{\"sent\":2}}}}";
        WebhookEvent event = new ObjectMapper().readValue(json, WebhookEvent.class);
        assertEquals(
                2L,
                event.getMessageData().orElseThrow().getMessage().getCounts().getSent());
        assertEquals(Optional.empty(), event.getUserData());
    }
}
