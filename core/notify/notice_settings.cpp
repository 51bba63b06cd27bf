#include "core/notify/notice_settings.h"

#include "core/base/error.h"
#include "core/notify/notice.h"

namespace studio {

QString labelOfNoticeEvent(const QString& name) {
    const QMap<QString, QString> labels{{"applied", Text::tr("Applied")},
                                        {"failed", Text::tr("Failed")},
                                        {"held", Text::tr("Held")},
                                        {"late", Text::tr("Late")},
                                        {"finding", Text::tr("Looks wrong")},
                                        {"badRows", Text::tr("New bad rows")},
                                        {"newColumns", Text::tr("New columns")},
                                        {"recovered", Text::tr("Recovered")},
                                        {"digest", Text::tr("Daily digest")}};
    return labels.value(name, name);
}

const Settings& mailSettings() {
    static const Settings settings{
        {.key = "host",
         .label = Text::tr("Host"),
         .description = Text::tr("The server that takes your outgoing mail."),
         .required = true,
         .example = "smtp.example.com"},
        {.key = "from",
         .label = Text::tr("Sender"),
         .description = Text::tr("The address that notices come from, and that replies go to."),
         .required = true,
         .example = "imports@example.com"},
        {.key = "tls",
         .type = SettingType::Choice,
         .label = Text::tr("Encryption"),
         .description = Text::tr("Unless it is off, the server's certificate and name are checked."),
         .fallback = "require",
         .choices = {"require", "implicit", "off"}},
        {.key = "port",
         .type = SettingType::Integer,
         .label = Text::tr("Port"),
         .description = Text::tr("Unless set, the usual one: 587, or 465 if encrypted from the start, or 25 if not."),
         .minimum = 1,
         .maximum = 65535},
        {.key = "user",
         .label = Text::tr("User"),
         .description = Text::tr("The account on the server. Leave it empty if the server asks for none.")},
        {.key = "passwordEnv",
         .label = Text::tr("Password variable"),
         .description = Text::tr("The name of the environment variable that holds the password."),
         .example = "MAIL_PASSWORD"},
        {.key = "passwordInKeychain",
         .type = SettingType::Boolean,
         .label = Text::tr("Password in the keychain"),
         .description = Text::tr("Take the password from the system's keychain, unless the variable holds one."),
         .fallback = false},
        {.key = "tlsCaFile",
         .type = SettingType::Path,
         .label = Text::tr("Trusted certificates"),
         .description = Text::tr("A PEM file to check the server against. Unless set, the system's certificates.")},
        {.key = "timeoutSeconds",
         .type = SettingType::Integer,
         .label = Text::tr("Give up after (seconds)"),
         .description = Text::tr("How long the server may stay silent."),
         .fallback = 20,
         .minimum = 1,
         .maximum = 3600}};
    return settings;
}

const Settings& noticeRuleSettings() {
    static const Settings settings{
        {.key = "on",
         .type = SettingType::TextList,
         .label = Text::tr("When"),
         .description = Text::tr("The same trouble is told once, and a dry run tells nobody."),
         .required = true,
         .choices = noticeEventNames()},
        {.key = "imports",
         .type = SettingType::TextList,
         .label = Text::tr("Only these imports"),
         .description = Text::tr("Names, in which * stands for any text. Without any, all imports.")},
        {.key = "to",
         .type = SettingType::TextList,
         .label = Text::tr("Mail to"),
         .description = Text::tr("One address a line."),
         .example = "ops@example.com"},
        {.key = "attach",
         .type = SettingType::Boolean,
         .label = Text::tr("Attach bad rows"),
         .description = Text::tr("As a workbook that can be mended and sent back."),
         .fallback = false},
        {.key = "webhookEnv",
         .label = Text::tr("Webhook variable"),
         .description = Text::tr("A webhook's address is a secret, so name the environment variable that holds it."),
         .example = "CHAT_HOOK"},
        {.key = "at", .label = Text::tr("Digest at"), .description = Text::tr("The time of day."), .fallback = "07:30"},
        {.key = "timeZone",
         .label = Text::tr("Time zone"),
         .description = Text::tr("By default, the machine's."),
         .example = "Europe/Berlin"}};
    return settings;
}

const Settings& noticeSettings() {
    static const Settings settings{
        {.key = "version", .type = SettingType::Integer, .label = Text::tr("Version"), .required = true, .minimum = 1},
        {.key = "mail", .type = SettingType::Object, .label = Text::tr("Mail server"), .children = mailSettings()},
        {.key = "rules",
         .type = SettingType::ObjectList,
         .label = Text::tr("Rules"),
         .children = noticeRuleSettings()}};
    return settings;
}

} // namespace studio
