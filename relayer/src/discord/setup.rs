//! The bot's identity, its permissions, and the link that invites it.

use std::future::Future;
use std::time::Duration;

use backon::Retryable;
use parlor_client::retry;
use serenity::all::Permissions;

use crate::outbox::{Api, ApiError, Described, NEEDED, WANTED};

pub(super) const RETRY_FOR: Duration = Duration::from_secs(15);

pub fn invitation_link(application: u64) -> String {
    crate::outbox::invitation_link(application, Permissions::empty())
}

pub struct Application {
    pub id: u64,
    pub name: String,
}

/// A server that the bot is in, and the permissions that its roles lack there.
pub struct Membership {
    pub server: u64,
    pub name: String,
    pub lacks_needed: Vec<&'static str>,
    pub lacks_wanted: Vec<&'static str>,
}

pub(super) async fn with_retries<T, F>(call: impl FnMut() -> F) -> Result<T, ApiError>
where
    F: Future<Output = Result<T, ApiError>>,
{
    call.retry(retry::within(RETRY_FOR)).when(ApiError::is_transient).await
}

/// Checks the token, hears Discord's time, and readies `api` for the calls that name the application.
pub async fn application(api: &Api) -> anyhow::Result<Application> {
    match with_retries(|| api.get::<Described>("oauth2/applications/@me")).await {
        Ok(info) => Ok(Application { id: *api.application.get_or_init(|| info.id.0), name: info.name }),
        Err(ApiError::Refused { status: 401, .. }) => {
            anyhow::bail!("Discord does not accept the bot token; reset it in the Developer Portal, under Bot")
        }
        Err(error) => Err(error.into()),
    }
}

pub async fn memberships(api: &Api) -> Result<Vec<Membership>, ApiError> {
    let membership = |server: Described| {
        let granted = if server.permissions.administrator() { Permissions::all() } else { server.permissions };
        let [lacks_needed, lacks_wanted] = [NEEDED, WANTED].map(|some| (some - granted).get_permission_names());
        Membership { server: server.id.0, name: server.name, lacks_needed, lacks_wanted }
    };
    Ok(with_retries(|| api.servers()).await?.into_iter().map(membership).collect())
}
