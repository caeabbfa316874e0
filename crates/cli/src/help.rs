//! The parts of `--help` that clap writes itself, in the user's language.

use clap::{Arg, Command, CommandFactory, FromArgMatches};
use tellwatch_words::text;

use crate::arguments::Arguments;

pub(crate) fn parse() -> Result<Arguments, clap::Error> {
    let mut command = Arguments::command();
    // This adds `--help`, `--version` and the `help` command.
    command.build();
    Arguments::from_arg_matches(&translated(command).try_get_matches()?)
}

fn translated(mut command: Command) -> Command {
    if command.get_name() == "help" {
        command = command.about(text!("cli-help-help"));
    }
    let (style, usage) = (*command.get_styles().get_usage(), text!("cli-heading-usage"));
    command
        .help_template(format!("{{about}}\n\n{style}{usage}{style:#} {{usage}}\n\n{{all-args}}{{after-help}}"))
        .subcommand_help_heading(text!("cli-heading-commands"))
        .mut_args(translated_argument)
        .mut_subcommands(translated)
}

fn translated_argument(argument: Arg) -> Arg {
    let heading = if argument.is_positional() { text!("cli-heading-arguments") } else { text!("cli-heading-options") };
    let mut argument = argument.help_heading(heading);
    let values: Vec<_> = argument.get_possible_values().iter().map(|value| value.get_name().to_owned()).collect();
    if !values.is_empty() {
        argument = argument.value_name(values.join("|")).hide_possible_values(true);
    }
    match argument.get_id().as_str() {
        "help" => argument.help(text!("cli-help-help")),
        "version" => argument.help(text!("cli-help-version")),
        _ => argument,
    }
}
